/* Embeds the page's own files, as C strings. The scripts become one, in this order. */

    .section .rodata
    .globl kSpyglassPageHtml, kSpyglassPageStyle, kSpyglassPageScript
kSpyglassPageHtml:
    .incbin "probes/reports/page/page.html"
    .byte 0
kSpyglassPageStyle:
    .incbin "probes/reports/page/page.css"
    .byte 0
kSpyglassPageScript:
    .incbin "probes/reports/page/model.js"
    .incbin "probes/reports/page/calls.js"
    .incbin "probes/reports/page/elements.js"
    .incbin "probes/reports/page/flame_view.js"
    .incbin "probes/reports/page/tree_view.js"
    .incbin "probes/reports/page/methods_view.js"
    .incbin "probes/reports/page/source_view.js"
    .incbin "probes/reports/page/processes_view.js"
    .incbin "probes/reports/page/callers_view.js"
    .incbin "probes/reports/page/differences_view.js"
    .incbin "probes/reports/page/time_view.js"
    .incbin "probes/reports/page/address.js"
    .incbin "probes/reports/page/page.js"
    .byte 0

    .section .note.GNU-stack, "", %progbits
