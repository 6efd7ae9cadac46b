-- Nothing may change or remove a row of the past.
CREATE TRIGGER revealed_seeds_no_update BEFORE update ON revealed_seeds BEGIN SELECT RAISE(ABORT, 'revealed_seeds is append-only'); END;
CREATE TRIGGER revealed_seeds_no_delete BEFORE delete ON revealed_seeds BEGIN SELECT RAISE(ABORT, 'revealed_seeds is append-only'); END;
CREATE TRIGGER files_no_update BEFORE update ON files BEGIN SELECT RAISE(ABORT, 'files is append-only'); END;
CREATE TRIGGER files_no_delete BEFORE delete ON files BEGIN SELECT RAISE(ABORT, 'files is append-only'); END;
CREATE TRIGGER editions_no_update BEFORE update ON editions BEGIN SELECT RAISE(ABORT, 'editions is append-only'); END;
CREATE TRIGGER editions_no_delete BEFORE delete ON editions BEGIN SELECT RAISE(ABORT, 'editions is append-only'); END;
CREATE TRIGGER rounds_no_update BEFORE update ON rounds BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
CREATE TRIGGER rounds_no_delete BEFORE delete ON rounds BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
CREATE TRIGGER entries_no_update BEFORE update ON entries BEGIN SELECT RAISE(ABORT, 'entries is append-only'); END;
CREATE TRIGGER entries_no_delete BEFORE delete ON entries BEGIN SELECT RAISE(ABORT, 'entries is append-only'); END;
