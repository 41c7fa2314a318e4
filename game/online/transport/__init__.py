"""How pages find each other and exchange texts, by data channel or by relay. It does no I/O."""
