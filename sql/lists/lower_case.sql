-- `Spelling.lower`, except that a capital sigma always becomes σ.
create or replace macro _store.lower_case(language, typed) as
list_transform(
    [nfc_normalize(lower(
        case
            when language in ('az', 'tr') then replace(nfc_normalize(typed), 'I', 'ı')
            else nfc_normalize(typed)
        end
    ))],
    lambda lowered: case
        when language in ('az', 'tr') then replace(lowered, 'i' || chr(775), 'i')
        when language in ('be', 'uk')
            then regexp_replace(lowered, '([б-джзк-нп-тф-щґ])[''’]([еёєіїюя])', '\1ʼ\2', 'g')
        when language = 'br' then regexp_replace(lowered, 'c[''’‘`´]h', 'cʼh', 'g')
        when language = 'ca' then regexp_replace(lowered, 'ŀl|l[.•‧∙]l', 'l·l', 'g')
        when language = 'ar' then regexp_replace(lowered, '\x{0640}', '', 'g')
        when language = 'fa' then regexp_replace(lowered, '[\x{0640}\x{200c}]', '', 'g')
        else lowered
    end
)[1];
