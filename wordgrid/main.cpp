#include "wordgrid/job.h"

int main(int argc, char** argv) { return common::run_program(argc, argv, wordgrid::job()); }
