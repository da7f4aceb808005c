// The USDT sites. Each is a `nop` with an ELF note that tells a tracer where its arguments are.
// A tracer loads one program for each copy of a site, so every probe has just one, out of line.

#include <type_traits>

#include "probes/events/events.h"

// bpftrace understands registers and constants, but not every way of addressing memory.
#define STAP_SDT_ARG_CONSTRAINT nr
#define SDT_USE_VARIADIC
// NOLINTNEXTLINE(readability-identifier-naming): sdt.h's own name
#define _SDT_HAS_SEMAPHORES 1
#include <sys/sdt.h>

// The kernel finds a semaphore by its offset in the file, so it must not be left to .bss.
#define SPYGLASS_EVENT(Name, name, ...) \
    [[gnu::section(".probes")]] std::atomic<std::uint32_t> spyglass_##name##_semaphore = 0;
SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_IGNORE_ARG)
#undef SPYGLASS_EVENT

namespace spyglass::probes::detail {
namespace {

// A BPF program cannot take a page fault: what this process never touched, it reads as empty.
void pageIn(String text) {
    const volatile char* next = text;
    while (*next != '\0') {
        ++next;
    }
}

void pageIn(Bytes data, Integer size) {
    constexpr Integer kSmallestPage = 4096;
    const auto touch = [&](Integer at) { return static_cast<const volatile char*>(data)[at]; };
    for (Integer at = 0; at < size; at += kSmallestPage) {
        touch(at);
    }
    if (size > 0) touch(size - 1);
}

template <typename First, typename Second, typename... Rest>
void pageInArguments(First first, Second second, Rest... rest) {
    if constexpr (std::is_same_v<First, Bytes>) pageIn(first, second);
    if constexpr (std::is_same_v<Second, String>) pageIn(second);
    if constexpr (sizeof...(Rest) > 0) pageInArguments(second, rest...);
}

}  // namespace

#define SPYGLASS_ARG(Type, name) , values.name##_
#define SPYGLASS_PROBE(...) STAP_PROBEV(spyglass, __VA_ARGS__)
#define SPYGLASS_EVENT(Name, name, arguments, description)              \
    [[gnu::noinline]] void site(const Arguments<Event::Name>& values) { \
        pageInArguments(values.pid_ arguments);                         \
        SPYGLASS_PROBE(name, values.pid_ arguments);                    \
    }
SPYGLASS_EVENTS(SPYGLASS_EVENT, SPYGLASS_ARG)

}  // namespace spyglass::probes::detail
