// Loading source from guest code. Each of these answers the loader's steps, or a String that says
// what was wrong.
#include <array>
#include <filesystem>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/families.h"
#include "vm/interpreter/backtrace.h"
#include "vm/interpreter/literals.h"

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
    const Backtrace backtrace(vm.process());
    for (const Backtrace::Call& call : backtrace.calls()) {
        if (!call.isLibrary()) return std::filesystem::path(call.file().path()).parent_path();
    }
    return {};
}

Value sourceLoad(Vm& vm, Unused /*self*/, String path) try {
    const LoadedSource source = readPath((callersFolder(vm) / path.utf8()).lexically_normal());
    Loader loader(vm);
    loader.load(source);
    return loader.takeSteps();
} catch (const std::runtime_error& error) {
    return makeString(vm.heap, error.what()).value();
}

void cellStore(Heap& heap, Cell self, Value value) {
    self.set(heap, value);
}

}  // namespace

PrimitiveRows loadingPrimitives() {
    static constexpr std::array kRows{
        primitive<definitionInstall>("definitionInstall"),
        primitive<sourceLoad>("sourceLoad"),
        primitive<cellStore>("cellStore"),
    };
    return kRows;
}

}  // namespace spyglass
