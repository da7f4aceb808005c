/* Embeds the compiled class library. It is assembly because a compiler cache cannot see that a
   C++ file depends on what .incbin reads. */

    .section .rodata
    .balign 16
    .globl kSpyglassLibraryImage, kSpyglassLibraryImageSize
kSpyglassLibraryImage:
    .incbin SPYGLASS_LIBRARY_IMAGE
.Lend:
    .balign 8
kSpyglassLibraryImageSize:
    .quad .Lend - kSpyglassLibraryImage

    .section .note.GNU-stack, "", %progbits
