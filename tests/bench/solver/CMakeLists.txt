set(cli ${PROJECT_SOURCE_DIR}/src/cli)
add_executable(bench-solver main.cpp PlainSolver.cpp ${cli}/Console.cpp ${cli}/LineInput.cpp ${cli}/PcQuestion.cpp)
target_link_libraries(bench-solver PRIVATE fangkuai_solver_support fangkuai_formats)
