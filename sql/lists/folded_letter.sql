-- One letter with its accents, as --fold-accents stores it.
-- A kept letter loses only a further tone mark: with ê kept, ế becomes ê.
create or replace macro _store.folded_letter(letter, keep) as
case
    when contains(keep, letter) then letter
    else coalesce(
        list_filter(
            string_split(keep, ''),
            lambda kept: kept != '' and list_contains(
                list_transform(
                    [768, 769, 771, 777, 803], lambda tone: nfc_normalize(kept || chr(tone))
                ),
                letter
            )
        )[1],
        map(
            string_split('œ,æ,ø,ł,đ,·,ĳ,ǆ,ǉ,ǌ,ǳ,ﬀ,ﬁ,ﬂ,ﬃ,ﬄ,ﬅ,ﬆ', ','),
            string_split('oe,ae,o,l,d,,ij,dz,lj,nj,dz,ff,fi,fl,ffi,ffl,st,st', ',')
        )[strip_accents(letter)],
        nullif(regexp_extract(strip_accents(letter), '^[a-zα-ω]$'), ''),
        regexp_replace(
            letter, '[\x{0591}-\x{05bd}\x{05bf}\x{05c1}\x{05c2}\x{05c7}\x{064b}-\x{0652}\x{0670}]',
            '', 'g'
        )
    )
end;
