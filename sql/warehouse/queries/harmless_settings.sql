-- The settings that cannot make DuckDB write a file, or lift a guard.
select name
from duckdb_settings()
where not regexp_matches(name, 'director|profil\w+_output|^log|_log|secret|extension|^allow|^lock');
