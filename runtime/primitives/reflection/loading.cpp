// Loading source from guest code. Each answers the loader's steps, or an error message.
#include <array>
#include <filesystem>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/processes/fiber.h"
#include "vm/code/backtrace.h"
#include "vm/code/literals.h"

namespace spyglass {
namespace {

Value definitionInstall(Vm& vm, Native<PendingDefinition> self) try {
    Loader loader(vm);
    loader.install(*self->definition);
    return loader.takeSteps();
} catch (const DefinitionError& error) {
    return makeString(vm.heap, error.what()).value();
}

/// The folder of the user's file that is asking.
std::filesystem::path callersFolder(Vm& vm) {
    const Activation call = Backtrace(vm.process().stack.top()).blamed();
    if (!call || call.isLibrary()) return {};
    return std::filesystem::path(call.file().path()).parent_path();
}

/// Only the reading gives way, so no process sees a part of what is loaded.
Value stepsToLoad(Vm& vm, const std::filesystem::path& path, YieldHook hook) try {
    const LoadedSource source = readPath(path, hook);
    Loader loader(vm);
    loader.load(source);
    return loader.takeSteps();
} catch (const std::runtime_error& error) {
    return makeString(vm.heap, error.what()).value();
}

Value sourceLoad(Vm& vm, Unused /*self*/, HostPath path) {
    auto full = (callersFolder(vm) / path.bytes()).lexically_normal();
    return answerGivingWay(
        vm, [&vm, full = std::move(full)](YieldHook hook) { return stepsToLoad(vm, full, hook); });
}

void cellStore(Heap& heap, Cell self, Value value) {
    self.set(heap, value);
}

}  // namespace

PrimitiveRows loadingPrimitives() {
    static constexpr std::array kRows{
        primitive<definitionInstall>("definitionInstall"),
        primitive<sourceLoad>("sourceLoad"),
        primitive<cellStore>("cellStore", Effect::PutsLast),
    };
    return kRows;
}

}  // namespace spyglass
