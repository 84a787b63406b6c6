add_executable(bench-import main.cpp)
target_link_libraries(bench-import PRIVATE fangkuai_import_support fangkuai_support)
