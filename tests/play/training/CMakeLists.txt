fangkuai_add_tests(training
    TESTS QuizTest TutorTest
    LINKS fangkuai_training)
