// Standard input as a channel, which channel.cpp reads.
#include "runtime/io/standard_input.h"

#include <array>

#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

Value openInput(Vm& vm, Unused /*self*/) {
    return orRefusal([&] {
        return makeNative(vm.heap, std::make_unique<io::StandardInput>(
                                       io::Reactor::of(vm), vm.extension<io::Workers>()));
    });
}

}  // namespace

PrimitiveRows standardInputPrimitives() {
    static constexpr std::array kRows{primitive<openInput>("standardInputOpen")};
    return kRows;
}

}  // namespace spyglass
