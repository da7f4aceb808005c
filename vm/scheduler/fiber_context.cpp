// This uses the two functions beneath boost::context::fiber. That class also switches when it is
// made and destroyed, where nothing can tell the sanitizers.
#include "vm/scheduler/fiber_context.h"

#include <cxxabi.h>

#include <bit>
#include <boost/context/detail/fcontext.hpp>
#include <cstdint>
#include <cstdlib>
#include <utility>

// Each is null unless its sanitizer is in the program. Asking at run time also serves a sanitized
// host that links to a plain build of the VM.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
[[gnu::weak]] void __sanitizer_start_switch_fiber(void** fakeStack, const void* bottom,
                                                  std::size_t bytes);
[[gnu::weak]] void __sanitizer_finish_switch_fiber(void* fakeStack, const void** oldBottom,
                                                   std::size_t* oldBytes);
[[gnu::weak]] void __asan_unpoison_memory_region(const volatile void* begin, std::size_t bytes);
[[gnu::weak]] void* __tsan_get_current_fiber();
[[gnu::weak]] void* __tsan_create_fiber(unsigned flags);
[[gnu::weak]] void __tsan_destroy_fiber(void* fiber);
[[gnu::weak]] void __tsan_switch_to_fiber(void* fiber, unsigned flags);
}
// NOLINTEND(readability-identifier-naming)

namespace spyglass {
namespace {

using boost::context::detail::jump_fcontext;
using boost::context::detail::make_fcontext;
using boost::context::detail::transfer_t;

bool hasAsan() {
    return __sanitizer_start_switch_fiber != nullptr;
}

bool hasTsan() {
    return __tsan_switch_to_fiber != nullptr;
}

}  // namespace

struct FiberContext::Start {
    static void run(transfer_t from) noexcept {
        auto& self = *static_cast<FiberContext*>(from.data);
        if (hasAsan()) {
            __sanitizer_finish_switch_fiber(nullptr, &self.outerBottom_, &self.outerBytes_);
        }
        self.outside_ = from.fctx;
        self.entry_(self.argument_);
        self.switchOut(true);
        std::abort();
    }
};

FiberContext::FiberContext(std::span<std::byte> stack, Entry entry, void* argument)
    : stack_(stack),
      entry_(entry),
      argument_(argument),
      inside_(make_fcontext(stack.data() + stack.size(), stack.size(), Start::run)),
      innerThread_(hasTsan() ? __tsan_create_fiber(0) : nullptr) {}

FiberContext::~FiberContext() {
    if (hasTsan()) __tsan_destroy_fiber(innerThread_);
    if (hasAsan()) {
        // The last frames never returned, so their red zones are still poisoned for the next user.
        const auto* last = static_cast<const std::byte*>(inside_);
        __asan_unpoison_memory_region(
            last, static_cast<std::size_t>(stack_.data() + stack_.size() - last));
    }
}

void FiberContext::enter() {
    void* fakeStack = nullptr;
    void* const inside = inside_;
    swapExceptions();
    if (hasAsan()) __sanitizer_start_switch_fiber(&fakeStack, stack_.data(), stack_.size());
    if (hasTsan()) {
        outerThread_ = __tsan_get_current_fiber();
        __tsan_switch_to_fiber(innerThread_, 0);
    }
    inside_ = jump_fcontext(inside, this).fctx;
    if (hasAsan()) __sanitizer_finish_switch_fiber(fakeStack, nullptr, nullptr);
    swapExceptions();
}

void FiberContext::leave() {
    switchOut(false);
}

/// The last switch frees ASan's fake stack, so nothing here may live on that.
[[gnu::no_sanitize_address]] void FiberContext::switchOut(bool isLast) {
    void* fakeStack = nullptr;
    void* const outside = outside_;
    if (hasAsan()) {
        __sanitizer_start_switch_fiber(isLast ? nullptr : &fakeStack, outerBottom_, outerBytes_);
    }
    if (hasTsan()) __tsan_switch_to_fiber(outerThread_, 0);
    outside_ = jump_fcontext(outside, nullptr).fctx;
    if (hasAsan()) __sanitizer_finish_switch_fiber(fakeStack, &outerBottom_, &outerBytes_);
}

/// Only the outer side does this. A fiber may wake on another thread, with the address of the old
/// one's state still in a register.
void FiberContext::swapExceptions() {
    std::swap(*reinterpret_cast<Exceptions*>(abi::__cxa_get_globals()), exceptions_);
}

bool FiberContext::isCallersStack() const {
    const auto here = std::bit_cast<std::uintptr_t>(__builtin_frame_address(0));
    return here - std::bit_cast<std::uintptr_t>(stack_.data()) < stack_.size();
}

}  // namespace spyglass
