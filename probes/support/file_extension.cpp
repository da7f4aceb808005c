#include "probes/support/file_extension.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <stdexcept>

namespace spyglass::io {
namespace {

/// Spyglass's own, and those that someone might hope to get a report in.
constexpr std::string_view kFormats =
    " .txt .collapsed .folded .pprof .pb .prof .html .htm .json .jsonl .ndjson .perfetto .xml"
    " .st .cs .ston .csv .tsv .yaml .yml .toml .md .rst .tex .rtf .xhtml .js .tap .parquet"
    " .svg .png .jpg .jpeg .gif .webp .pdf .ps .eps .dot .gv .xls .xlsx .ods .doc .docx .odt"
    " .speedscope .cpuprofile .pftrace .callgrind .jfr .db .sqlite .sql"
    " .gz .bz2 .xz .zst .zip .tar .tgz ";

}  // namespace

std::string formatExtensionOf(std::string_view path) {
    std::string extension = std::filesystem::path(path).extension();
    for (char& each : extension) {
        each = static_cast<char>(std::tolower(static_cast<unsigned char>(each)));
    }
    return kFormats.find(" " + extension + " ") == std::string_view::npos ? "" : extension;
}

std::string checkedExtensionOf(std::string_view path,
                               std::initializer_list<std::string_view> offered) {
    std::string extension = formatExtensionOf(path);
    if (extension.empty() || std::ranges::count(offered, extension) > 0) return extension;
    refuseExtension(path, offered);
}

void refuseExtension(std::string_view path, std::initializer_list<std::string_view> offered) {
    throw std::invalid_argument(fmt::format("{}: this cannot be written as {}. Use {}", path,
                                            formatExtensionOf(path), fmt::join(offered, " or ")));
}

}  // namespace spyglass::io
