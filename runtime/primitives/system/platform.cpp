// What the operating system says about itself and about this program.
#include <sys/utsname.h>
#include <unistd.h>

#include <cstring>
#include <system_error>
#include <utility>
#include <vector>

#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"

namespace spyglass {
namespace {

/// Answers the symbolic name and the description of an error number.
std::optional<Array> describeError(Heap& heap, Unused /*self*/, std::int64_t number) {
    if (!std::in_range<int>(number)) return std::nullopt;
    const int error = static_cast<int>(number);
    const char* name = strerrorname_np(error);
    const std::array description{makeString(heap, name == nullptr ? "" : name).value(),
                                 makeString(heap, std::generic_category().message(error)).value()};
    return makeArray(heap, description);
}

/// Answers strings of the form NAME=value.
Array environment(Heap& heap, Unused /*self*/) {
    std::vector<Value> entries;
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        entries.push_back(guestName(heap, *entry).value());
    }
    return makeArray(heap, entries);
}

/// Answers the system's name, its release, the processor's kind and the machine's name.
std::optional<Array> identification(Heap& heap, Unused /*self*/) {
    utsname system{};
    if (uname(&system) != 0) return std::nullopt;
    const std::array names{
        guestName(heap, system.sysname).value(), guestName(heap, system.release).value(),
        guestName(heap, system.machine).value(), guestName(heap, system.nodename).value()};
    return makeArray(heap, names);
}

std::int64_t processId(Unused /*self*/) {
    return getpid();
}

}  // namespace

PrimitiveRows platformPrimitives() {
    static constexpr std::array kRows{
        primitive<describeError>("platformDescribeError"),
        primitive<environment>("platformEnvironment"),
        primitive<identification>("platformIdentification"),
        primitive<processId>("platformProcessId"),
    };
    return kRows;
}

}  // namespace spyglass
