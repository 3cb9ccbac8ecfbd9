-- How likely is a vowel third, after a vowel second and after a consonant second?
select * exclude (list_name) from vowel_given_position_v1
where
    list_name = $list and given_position = 2 and position = 3
    and given_vowel_count > 0 and given_consonant_count > 0;
