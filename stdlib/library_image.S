/* Embeds the compiled class library. It is assembly because a compiler cache cannot see that a
   C++ file depends on what .incbin reads. */

    .section .rodata
    .balign 16
    .globl spyglassLibraryImage, spyglassLibraryImageSize
spyglassLibraryImage:
    .incbin SPYGLASS_LIBRARY_IMAGE
.Lend:
    .balign 8
spyglassLibraryImageSize:
    .quad .Lend - spyglassLibraryImage

    .section .note.GNU-stack, "", %progbits
