"""Sound, synthesised on the device: effects and music. It is downloaded when first wanted."""
