"""Build, preview, asset and benchmark tools. None of them ships."""
