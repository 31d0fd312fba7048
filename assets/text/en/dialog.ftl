dialog-ok = OK
