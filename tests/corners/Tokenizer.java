import java.io.*;

public class Tokenizer {
    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        in.nextToken();
        out.println(in.nval);
        out.flush();
        in.nextToken();
        out.println(in.sval + " is never flushed");
    }
}
