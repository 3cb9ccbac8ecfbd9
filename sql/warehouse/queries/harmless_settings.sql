-- Each setting, and whether it cannot make DuckDB write a file or lift a guard.
select
    name,
    not regexp_matches(
        name, 'director|profil\w+_output|^log|_log|secret|extension|^allow|^lock'
    ) as is_harmless
from duckdb_settings();
