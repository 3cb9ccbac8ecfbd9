"""Running tasks on threads or a Dask cluster."""
