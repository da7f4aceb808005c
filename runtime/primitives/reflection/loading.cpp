// Loading source from guest code. Each answers the loader's steps, or an error message.
#include <array>
#include <filesystem>

#include "runtime/loader/class_editor.h"
#include "runtime/loader/installer.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/processes/fiber.h"
#include "runtime/primitives/reflection/mirrors.h"
#include "runtime/primitives/worker.h"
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
Conclusion readToLoad(const std::filesystem::path& path, YieldHook hook) try {
    return [source = readPath(path, hook)](Vm& vm) {
        Loader loader(vm);
        loader.load(source);
        return loader.takeSteps();
    };
} catch (const std::runtime_error& error) {
    return [text = std::string(error.what())](Vm& vm) { return makeString(vm.heap, text).value(); };
}

/// How a worker should read this, unless it is a folder or a short file.
std::optional<WorkKind> workToRead(const std::filesystem::path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error || std::filesystem::is_directory(status)) return std::nullopt;
    if (!std::filesystem::is_regular_file(status)) return WorkKind::Waits;
    const bool isLong = std::filesystem::file_size(path, error) > kLongSourceBytes;
    return isLong ? std::optional(WorkKind::Reads) : std::nullopt;
}

Value sourceLoad(Vm& vm, Unused /*self*/, HostPath path, bool mayBeProject) {
    const auto full = (callersFolder(vm) / path.bytes()).lexically_normal();
    if (mayBeProject && isProject(full)) {
        const std::array steps{makeStep(vm, vm.libraryGlobal("Project"),
                                        "load:", guestName(vm.heap, full.native()).value())};
        return makeArrayPastLimit(vm.heap, steps).value();
    }
    if (const auto kind = workToRead(full); kind && !worksOnTheSpot(vm, *kind)) {
        return answerFromWorker(vm, *kind, "load", [full](const std::stop_token& stop) {
            const std::function<void()> check = stoppingAt(stop);
            return readToLoad(full, YieldHook(check));
        });
    }
    return answerGivingWay(vm, [&vm, full](YieldHook hook) { return readToLoad(full, hook)(vm); });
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
