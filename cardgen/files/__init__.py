"""Files in, typed values out. Nothing here draws or prices."""
