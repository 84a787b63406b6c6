# Most of the cost of a unit is in the headers of Qt Core and the standard library, so they are compiled just once.
# A precompiled header serves only units with its own options: hence two for libraries and one for test programs.

# fangkuai_precompile(TARGET): makes a target that has no sources hold the headers, for others to reuse.
function(fangkuai_precompile target)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "int main() {}\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE fangkuai_options Qt6::Core)
    target_precompile_headers(${target} PRIVATE
        <QAbstractItemModel> <QCborMap> <QCoreApplication> <QDateTime> <QDebug> <QDir> <QJsonArray> <QJsonDocument>
        <QJsonObject> <QLocale> <QPointer> <QRect> <QRegularExpression> <QTimer> <QUrl> <QVariant>
        <algorithm> <chrono> <cmath> <deque> <functional> <map> <memory> <optional> <set> <span> <thread> <variant>)
    # Without a time in it, ccache can reuse what Clang makes.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

function(fangkuai_reuse_headers target holder)
    target_precompile_headers(${target} REUSE_FROM ${holder})
    # It is empty, since each source includes its own moc file.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    # Where a system library brings options of its own, GCC reads the plain headers instead.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch>)
endfunction()

foreach(level IN ITEMS s 2)
    add_library(fangkuai_headers_O${level} OBJECT)
    fangkuai_precompile(fangkuai_headers_O${level})
    fangkuai_optimise(fangkuai_headers_O${level} ${level})
endforeach()
