/* Embeds the page's style, as a C string. */

    .section .rodata
    .globl kSpyglassModelStyle
kSpyglassModelStyle:
    .incbin "probes/model/report/page.css"
    .byte 0

    .section .note.GNU-stack, "", %progbits
