"""Reading and writing what is stored or sent: records, saves, messages and links."""
