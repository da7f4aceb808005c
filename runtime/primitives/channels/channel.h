// What the primitives for files, sockets, pipes and programs have in common.
#pragma once

#include <memory>
#include <system_error>

#include "runtime/io/channel.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/worker.h"

namespace spyglass {

/// Answers what `action` does, or the refusal that it throws. See host.h.
Value orRefusal(const auto& action) {
    try {
        return action();
    } catch (const std::system_error& error) {
        return refusal(error.code().value());
    }
}

Value zeroOrRefusal(const auto& action) {
    return orRefusal([&] {
        action();
        return Value::integer(0);
    });
}

inline Value makeChannel(Vm& vm, io::Descriptor descriptor) {
    return makeNative(vm.heap,
                      std::make_unique<io::Channel>(io::Reactor::of(vm), std::move(descriptor)));
}

}  // namespace spyglass
