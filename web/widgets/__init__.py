"""Dialogs and controls that several screens share."""
