#include "probes/reports/formats/profile_format.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "probes/reports/formats/collapsed.h"
#include "probes/reports/page/page.h"
#include "probes/reports/pprof/pprof.h"
#include "probes/reports/tally/tally.h"
#include "probes/support/file_extension.h"

namespace spyglass::probes {
namespace {

struct FormatRow {
    ProfileFormat format;
    std::string_view name;
    std::array<std::string_view, 3> extensions;
    std::string_view mediaType;
    std::string (*write)(const Profile&);
};

constexpr std::string_view kPlainText = "text/plain; charset=utf-8";

constexpr std::array kFormats{
    FormatRow{ProfileFormat::Tally, "tally", {".txt"}, kPlainText, tallyReport},
    FormatRow{ProfileFormat::Collapsed,
              "collapsed",
              {".collapsed", ".folded"},
              kPlainText,
              writeCollapsed},
    FormatRow{ProfileFormat::Pprof,
              "pprof",
              {".pprof", ".pb", ".prof"},
              "application/octet-stream",
              writePprof},
    FormatRow{
        ProfileFormat::Html, "html", {".html", ".htm"}, "text/html; charset=utf-8", writePage},
};

}  // namespace

std::string_view nameOf(ProfileFormat format) {
    return kFormats.at(static_cast<std::size_t>(format)).name;
}

ProfileFormat profileFormatNamed(std::string_view name) {
    for (const FormatRow& row : kFormats) {
        if (row.name == name) return row.format;
    }
    throw std::invalid_argument(
        fmt::format("the format is tally, collapsed, pprof or html, not {:?}", name));
}

std::optional<ProfileFormat> profileFormatOfFile(std::string_view path) {
    const std::string extension = io::formatExtensionOf(path);
    if (extension.empty()) return ProfileFormat::Tally;
    if (extension == ".gz") {
        // Only pprof is compressed.
        const auto inner = profileFormatOfFile(path.substr(0, path.size() - extension.size()));
        return inner == ProfileFormat::Pprof ? inner : std::nullopt;
    }
    for (const FormatRow& row : kFormats) {
        if (std::ranges::count(row.extensions, extension) > 0) return row.format;
    }
    return std::nullopt;
}

std::string_view mediaTypeOf(ProfileFormat format) {
    return kFormats.at(static_cast<std::size_t>(format)).mediaType;
}

std::string writeProfile(const Profile& profile, ProfileFormat format) {
    return kFormats.at(static_cast<std::size_t>(format)).write(profile);
}

}  // namespace spyglass::probes
