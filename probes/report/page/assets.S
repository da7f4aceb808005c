/* Embeds the page's own files, as C strings. The scripts become one, in this order. */

    .section .rodata
    .globl kSpyglassPageHtml, kSpyglassPageStyle, kSpyglassPageScript
kSpyglassPageHtml:
    .incbin "probes/report/page/page.html"
    .byte 0
kSpyglassPageStyle:
    .incbin "probes/report/page/page.css"
    .byte 0
kSpyglassPageScript:
    .incbin "probes/report/page/model.js"
    .incbin "probes/report/page/elements.js"
    .incbin "probes/report/page/flame_view.js"
    .incbin "probes/report/page/tree_view.js"
    .incbin "probes/report/page/methods_view.js"
    .incbin "probes/report/page/source_view.js"
    .incbin "probes/report/page/processes_view.js"
    .incbin "probes/report/page/page.js"
    .byte 0

    .section .note.GNU-stack, "", %progbits
