fn main() -> std::process::ExitCode {
    spoil::main()
}
