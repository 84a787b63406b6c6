fangkuai_add_tests(training
    TESTS AssignmentRunnerTest QuizTest
    LINKS fangkuai_training)
