-- A hash of each file that an export wrote, by which a later one knows what it may delete.
CREATE TABLE exports (content INTEGER PRIMARY KEY) STRICT;
