<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.offhand.offhand</id>
  <name>Offhand</name>
  <summary>Chess for two friends at one screen</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Click your piece, see where it may go, and click there. Offhand rules by the FIDE Laws, explains
      each move that it refuses, and saves every game as it is played.
    </p>
    <p>A computer opponent, a friend on their phone, a review, lessons, puzzles and a dozen other games are there when you ask for them.</p>
  </description>
  <launchable type="desktop-id">offhand.desktop</launchable>
  <provides>
    <binary>offhand</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
