"""Many kits in one folder: the cache, the workers, watching and the gallery."""
