-- Who began the second sitting early? A page opens it half a day before the delay is over.
select player
from study_compliance_v1
inner join studies_v1 using (study_name)
where study_name = $name and days_between_sittings < delay_days - 0.5
order by player;
