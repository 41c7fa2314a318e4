"""Turns the page's sources into the static site: pages, bundles, icons and the release."""
