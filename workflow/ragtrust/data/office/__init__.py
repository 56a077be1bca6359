"""Word, PowerPoint and Excel files, which are zip archives of XML parts."""
