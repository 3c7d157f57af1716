tracker_store:
  type: SQL
  dialect: sqlite
  db: trackers.db
