/* Embeds the page as two C strings: what comes before its data, and what comes after. */

    .section .rodata
    .globl kSpyglassObserveOpening, kSpyglassObserveClosing
kSpyglassObserveOpening:
    .incbin "runtime/inspect/observe/page/live.html"
    .ascii "<style>\n"
    .incbin "runtime/inspect/observe/page/live.css"
    .asciz "</style>\n<script id=\"first\" type=\"application/json\">"
kSpyglassObserveClosing:
    .ascii "</script>\n<script>\n"
    .incbin "runtime/inspect/observe/page/parts.js"
    .incbin "runtime/inspect/observe/page/charts.js"
    .incbin "runtime/inspect/observe/page/requests.js"
    .incbin "runtime/inspect/observe/page/processes.js"
    .incbin "runtime/inspect/observe/page/live.js"
    .asciz "</script>\n"

    .section .note.GNU-stack, "", %progbits
