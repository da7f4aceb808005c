// How primitives talk to the operating system.
//
// A primitive fails only for arguments of the wrong type. When the system refuses, the primitive
// answers the negated error number, and the library's OSError raises the exception for it. Keeping
// the number for a second primitive to fetch would not do: processes can switch between the two.
#pragma once

#include <cerrno>
#include <string>
#include <string_view>

#include "vm/heap/factory.h"

namespace spyglass {

inline Value refusal(int error = errno) {
    return Value::integer(-error);
}

/// The answer for a system call that returns 0 or sets errno.
inline Value outcomeOf(int status) {
    return status == 0 ? Value::integer(0) : refusal();
}

/// The system's names are bytes, and usually UTF-8. A byte that is not becomes one of the code
/// points U+DC80 to U+DCFF, which valid text never holds, so that every file can be named.
String guestName(Heap& heap, std::string_view bytes);

/// A primitive's argument that names a file. The system would stop reading at a NUL, and so act on
/// another file than the one named.
class HostPath : public String {
public:
    using String::String;

    static bool accepts(Value value) {
        return String::accepts(value) && HostPath(value).bytes().find('\0') == std::string::npos;
    }

    /// The reverse of guestName().
    [[nodiscard]] std::string bytes() const;
};

}  // namespace spyglass
