fangkuai_add_library(training MOC
    SOURCES Assignment.cpp AssignmentRunner.cpp ExerciseRunner.cpp OpenerLibrary.cpp Quiz.cpp SolutionFinder.cpp
            Syllabus.cpp TrainingBoard.cpp TrainingInput.cpp
    LINKS fangkuai_content fangkuai_engine fangkuai_storage)
