"""My photos, the crop screen and gifts."""
