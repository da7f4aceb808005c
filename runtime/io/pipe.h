#pragma once

#include "probes/support/descriptor.h"

namespace spyglass::io {

/// A new pipe, with both ends in non-blocking mode.
struct Pipe {
    Pipe();

    Descriptor reader;
    Descriptor writer;
};

/// For a descriptor that goes to a thread or a program that expects to block.
void makeBlocking(int descriptor);

}  // namespace spyglass::io
