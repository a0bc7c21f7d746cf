"""All that the shells call. Nothing here prints or exits; `cardgen.__all__` is the public part."""
