-- An interval's end, kept within what is possible. Unlike least and greatest, it leaves NULL alone.
create or replace macro _store.clamped(x, lowest, highest) as
case when x < lowest then lowest when x > highest then highest else x end;
