ZnCharacterEncodingError subclass: ZnInvalidUTF8 [
    "Some bytes are not UTF-8. Resume with the code point that should stand in their place.

     ([ #[97 255] utf8Decoded ] on: ZnInvalidUTF8 do: [ :error | error resume: 63 ]) >>> 'a?'"

    isResumable [ ^true ]
]
