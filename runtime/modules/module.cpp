#include "runtime/modules/module.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <array>

#include "runtime/primitives/families.h"
#include "vm/base/cgroup.h"
#include "vm/core/calls.h"

namespace spyglass {
namespace modules {

Value answerBySignalling(Vm& vm, ModuleError::Kind kind, std::string_view text) {
    const Value receiver = vm.libraryGlobal("Module");
    const std::array parts{Value::integer(static_cast<std::int64_t>(kind) + 1),
                           makeString(vm.heap, text).value()};
    return answerBySending(vm, &vm.classes.classOf(receiver),
                           vm.symbols.intern(LibraryName("fail:")),
                           std::array{receiver, makeArray(vm.heap, parts).value()});
}

Value answerFromModule(Vm& vm, WorkKind kind, const char* name, Work work) {
    return answerFromWorker(
        vm, kind, name, [work = std::move(work)](const std::stop_token& stop) -> Conclusion {
            try {
                return work(stop);
            } catch (const ModuleError& error) {
                return [why = error.kind, text = std::string(error.what())](Vm& waiting) {
                    return answerBySignalling(waiting, why, text);
                };
            }
        });
}

SharedLibrary::SharedLibrary(const char* file, const char* package)
    : file_(file), handle_(dlopen(file, RTLD_NOW)) {
    if (handle_ != nullptr) return;
    throw ModuleError(
        ModuleError::Kind::Module,
        fmt::format("This needs the library {}, which cannot be opened. On Debian, install {}",
                    file, package));
}

void* SharedLibrary::find(const char* name) const {
    if (void* function = dlsym(handle_, name)) return function;
    throw ModuleError(ModuleError::Kind::Module,
                      fmt::format("The library {} is too old: it has no {}", file_, name));
}

namespace {

std::int64_t coreCount(Unused /*self*/) {
    return std::min<std::int64_t>(
        std::thread::hardware_concurrency(),
        static_cast<std::int64_t>(std::min(CgroupLimits::own().cores, 1e6)));
}

}  // namespace
}  // namespace modules

PrimitiveRows modulePrimitives() {
    static constexpr std::array kRows{primitive<modules::coreCount>("moduleCoreCount")};
    return kRows;
}

}  // namespace spyglass
