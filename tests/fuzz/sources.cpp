#include "compiler/readers/chunk_reader.h"
#include "compiler/readers/source_path.h"
#include "compiler/readers/tonel_reader.h"
#include "tests/fuzz/targets.h"
#include "vm/bytecode/disassembler.h"

namespace spyglass::fuzz {
namespace {

/// The compiler verifies all that it makes, and reports a fault as an error of its own.
template <typename Compile>
void compileAndList(std::string_view bytes, const Compile& compile) try {
    disassemble(compile(decodeSource("fuzz.st", bytes)));
} catch (const CompileError& error) {
    require(!error.message().starts_with("the compiler made faulty code"), error.what());
    require(std::string_view(error.what()).ends_with('\n'), "the report is cut short");
    require(error.position().line >= 1 && error.position().line <= bytes.size() + 1, error.what());
}

}  // namespace

/// This one also chooses the format, as the loader does.
void script(std::string_view bytes) {
    compileAndList(bytes, [](const SourcePointer& file) { return readSource(file).units.at(0); });
}

void tonel(std::string_view bytes) {
    compileAndList(bytes, [](const SourcePointer& file) { return readTonel(file); });
}

void chunks(std::string_view bytes) {
    compileAndList(bytes, [](const SourcePointer& file) { return readChunks(*file); });
}

void compiler(std::string_view bytes) {
    compileAndList(bytes, [](const SourcePointer& file) { return *compileMethod(file); });
}

}  // namespace spyglass::fuzz
